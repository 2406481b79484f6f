target_sources(wolfe_objects PRIVATE block.c cache.c row_store.c sharing.c)
