#include <utf8.h>

#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <string>

int main(int argc, char **argv) {
    std::string all;
    for (int i = 1; i < argc; i++) {
        const auto point = static_cast<char32_t>(std::strtoul(argv[i], nullptr, 16));
        try {
            std::string bytes;
            std::u16string units;
            utf8::append(point, bytes);
            utf8::append16(point, std::back_inserter(units));
            std::printf("U+%04X utf8", unsigned(point));
            for (unsigned char byte : bytes)
                std::printf(" %02x", byte);
            std::printf(" utf16");
            for (char16_t unit : units)
                std::printf(" %04x", unit);
            std::printf("\n");
            all += bytes;
        } catch (const utf8::invalid_code_point &error) {
            std::printf("error: %s %X\n", error.what(), unsigned(error.code_point()));
        }
    }
    std::printf("%zu bytes, %td code points, %s\n", all.size(), utf8::distance(all.begin(), all.end()),
                utf8::starts_with_bom(all) ? "BOM" : "no BOM");
}
