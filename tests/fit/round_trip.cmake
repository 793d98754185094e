# Runs the fitting tool from end to end on a small board: FIT is the program, in a scratch folder.
function(fit)
    execute_process(COMMAND "${FIT}" ${ARGN} OUTPUT_VARIABLE output RESULT_VARIABLE code)
    set(output "${output}" PARENT_SCOPE)
    set(code "${code}" PARENT_SCOPE)
endfunction()

function(expect wanted_code pattern)
    if(NOT code EQUAL wanted_code OR NOT output MATCHES "${pattern}")
        message(FATAL_ERROR "Wanted ${pattern}, got exit code ${code} and:\n${output}")
    endif()
endfunction()

set(board size=9 line=5 nodes=40)
fit(play ${board} games=150)
expect(0 "^9 5 freestyle [-XO] [0-8],[0-8] ")
file(WRITE games.txt "${output}")

fit(fit epochs=4 INPUT_FILE games.txt)
expect(0 "fittedWeights5 = {")
file(WRITE weights.txt "${output}")

fit(duel ${board} games=4 weights=weights.txt network=none)
expect(0 "% of 4 games")

file(REMOVE freestyle.network)
fit(train epochs=1 INPUT_FILE games.txt)
expect(0 "^$")
# So little training loses to the built-in network, and far more nodes win.
fit(duel size=15 nodes=40 games=400 network=freestyle.network)
expect(0 ": failed")
fit(duel size=15 nodes=400 old.nodes=20 games=400 elo=100)
expect(0 ": passed")
fit(book nodes=20)
expect(0 "{Rule::Renju, \"hh\", \"[a-o]+\"}")

# The same player on both sides of each opening.
fit(duel ${board} games=4)
expect(0 "^50 % of 4 games")
fit(tune ${board} games=4)
expect(0 "costOfFour=[0-9]+")

fit(duel weights=games.txt)
expect(2 "^$")
fit(duel network=games.txt)
expect(2 "^$")
fit(train folder=no-such-folder INPUT_FILE games.txt)
expect(2 "^$")
fit(play noSuchNumber=1)
expect(2 "^$")
