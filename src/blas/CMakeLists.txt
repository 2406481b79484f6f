target_sources(wolfe_objects PRIVATE )
