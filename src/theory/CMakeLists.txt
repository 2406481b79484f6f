target_sources(wolfe_objects PRIVATE
  certificate.c expansion.c formulation.c geometry.c hyperplane.c imported.c kkt.c match.c
  recover.c standard_form.c study.c two_classes.c view.c)
