target_sources(wolfe_objects PRIVATE memory.c number.c parallel.c platform.c rooms.c status.c team.c
  text.c)
