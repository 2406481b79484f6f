target_sources(wolfe_objects PRIVATE
  certificate.c expansion.c geometry.c hyperplane.c kkt.c match.c recover.c standard_form.c study.c)
