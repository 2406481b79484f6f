# The program, end to end.
if(TARGET wolfe_program)
  foreach(topic arguments convert stopping
    train formulations weights scaling separability predict validate tune
    check inspect qp plot files table_forms table_predictions names streaming readme)
    wolfe_add_python_test(cli_${topic} test_${topic}.py)
    set_tests_properties(cli_${topic} PROPERTIES
      ENVIRONMENT WOLFE_PROGRAM=$<TARGET_FILE:wolfe_program>)
  endforeach()
endif()
