target_sources(wolfe_objects PRIVATE clock.c memory.c number.c parallel.c rooms.c status.c text.c)
