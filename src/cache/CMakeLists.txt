target_sources(wolfe_objects PRIVATE cache.c row_store.c sharing.c)
