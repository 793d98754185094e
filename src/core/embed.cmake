# Writes the file INPUT, 16-bit numbers with the low byte first, as the source OUTPUT, which defines
# NAME from embedded.h.
file(READ "${INPUT}" digits HEX)
string(REGEX REPLACE "(..)(..)" "0x\\2\\1,\n" numbers "${digits}")
file(WRITE "${OUTPUT}" "#include \"core/embedded.h\"
namespace tictactoe::embedded {
constexpr std::uint16_t ${NAME}Numbers[] = {
${numbers}};
constinit const std::span<const std::uint16_t> ${NAME} = ${NAME}Numbers;
}
")
