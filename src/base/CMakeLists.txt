target_sources(wolfe_objects PRIVATE clock.c memory.c number.c parallel.c status.c)
