#include <utf8.h>

#include <cstdio>
#include <cstdlib>
#include <iterator>
#include <string>
#include <vector>

using Units = std::vector<char32_t>;

static void convert(const std::string &mode, const Units &input, Units &output) {
    const std::string bytes(input.begin(), input.end());
    const std::u16string words(input.begin(), input.end());
    const auto out = std::back_inserter(output);
    if (mode == "8to16")
        utf8::utf8to16(bytes.begin(), bytes.end(), out);
    else if (mode == "8to32")
        utf8::utf8to32(bytes.begin(), bytes.end(), out);
    else if (mode == "16to8")
        utf8::utf16to8(words.begin(), words.end(), out);
    else
        utf8::utf32to8(input.begin(), input.end(), out);
}

int main(int argc, char **argv) {
    if (argc < 2)
        return 0;
    Units input, output;
    for (int i = 2; i < argc; i++)
        input.push_back(char32_t(std::strtoul(argv[i], nullptr, 16)));
    try {
        convert(argv[1], input, output);
    } catch (const utf8::invalid_utf8 &error) {
        std::printf("error: %s at %x\n", error.what(), error.utf8_octet());
    } catch (const utf8::invalid_utf16 &error) {
        std::printf("error: %s at %x\n", error.what(), error.utf16_word());
    } catch (const utf8::exception &error) {
        std::printf("error: %s\n", error.what());
    }
    std::printf("%zu:", output.size());
    for (char32_t unit : output)
        std::printf(" %x", unsigned(unit));
    std::printf("\n");
}
