#include <iconv.h>

#include <cerrno>
#include <cstdint>
#include <system_error>

#include "core/platform.hpp"

namespace shamble::platform {

const char* const empty_file = "/dev/null";

std::string windows_1252_as_utf8(std::string_view bytes) {
    std::string text(3 * bytes.size(), '\0');
    iconv_t converter = iconv_open("UTF-8//IGNORE", "WINDOWS-1252");  // Five bytes stand for nothing.
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        throw std::system_error(errno, std::generic_category(), "iconv can't convert Windows-1252");
    }
    char* input = const_cast<char*>(bytes.data());
    char* output = text.data();
    std::size_t room = text.size();
    // Once it has ignored a byte, glibc's stops at the end of each of its own buffers.
    for (std::size_t left = bytes.size(), before = 0; left != before;) {
        before = left;
        iconv(converter, &input, &left, &output, &room);
    }
    iconv_close(converter);
    text.resize(text.size() - room);
    return text;
}

}  // namespace shamble::platform
