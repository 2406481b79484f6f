target_sources(wolfe_objects PRIVATE options.c table.c)
