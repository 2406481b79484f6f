target_sources(wolfe_objects PRIVATE categories.c cells.c encode.c fit.c head.c header.c layout.c
  match.c notes.c reader.c records.c settings.c table.c)
