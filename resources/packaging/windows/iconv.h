// POSIX's iconv, for the win_iconv.c that build-libraries.sh compiles, which has no header.
#pragma once

#include <cstddef>

extern "C" {
using iconv_t = void*;
iconv_t iconv_open(const char* to, const char* from);
std::size_t iconv(iconv_t converter, char** in, std::size_t* inLeft, char** out,
                  std::size_t* outLeft);
int iconv_close(iconv_t converter);
}
