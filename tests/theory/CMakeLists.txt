# The certificate, geometry and the QP, through the public header.
foreach(topic certificate formulations geometry qp)
  wolfe_add_test(theory_${topic} test_${topic}.c)
endforeach()
