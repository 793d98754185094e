# Runs the real program, given as the list ENGINE, and ends its input without END.
file(WRITE process_test.txt
    "START 15\r\nINFO timeout_turn 0\r\nBOARD\r\n"
    "0,0,1\r\n0,1,2\r\n1,0,1\r\n1,1,2\r\n2,0,1\r\n2,1,2\r\n3,0,1\r\n3,1,2\r\nDONE\r\n")
execute_process(COMMAND ${ENGINE} INPUT_FILE process_test.txt
    OUTPUT_VARIABLE output RESULT_VARIABLE code)
if(NOT code EQUAL 0 OR NOT output MATCHES "^OK\r?\nMESSAGE depth [^\n]*\n4,0\r?\n$")
    message(FATAL_ERROR "Exit code ${code}, and this output:\n${output}")
endif()
