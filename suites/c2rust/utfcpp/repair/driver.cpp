#include <utf8.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>

int main(int argc, char **argv) {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    if (utf8::is_valid(text))
        std::printf("valid\n");
    else
        std::printf("invalid from byte %zu\n", utf8::find_invalid(text));
    try {
        const std::string repaired = argc > 1 ? utf8::replace_invalid(text, char32_t(std::strtoul(argv[1], nullptr, 16)))
                                              : utf8::replace_invalid(text);
        for (unsigned char byte : repaired)
            std::printf("%02x", byte);
        std::printf("\n");
    } catch (const utf8::exception &error) {
        std::printf("error: %s\n", error.what());
    }
}
