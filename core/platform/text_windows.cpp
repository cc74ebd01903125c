#include "core/platform.hpp"
#include "core/platform/windows.hpp"

namespace shamble::platform {

const char* const empty_file = "NUL";

std::string windows_1252_as_utf8(std::string_view bytes) {
    const auto count = static_cast<int>(bytes.size());
    std::wstring wide(bytes.size(), L'\0');
    MultiByteToWideChar(1252, 0, bytes.data(), count, wide.data(), count);
    std::string text(WideCharToMultiByte(CP_UTF8, 0, wide.data(), count, nullptr, 0, nullptr, nullptr), '\0');
    WideCharToMultiByte(CP_UTF8, 0, wide.data(), count, text.data(), static_cast<int>(text.size()), nullptr,
                        nullptr);
    return text;
}

}  // namespace shamble::platform
