#include <utf8.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <iterator>
#include <string>

int main(int argc, char **argv) {
    const std::string text(std::istreambuf_iterator<char>(std::cin), {});
    const char *const begin = text.data(), *const end = begin + text.size(), *at = begin;
    for (int i = 1; i < argc; i++) {
        const std::string command = argv[i];
        std::printf("%s:", argv[i]);
        try {
            if (command == "next") {
                std::printf(" U+%04X", unsigned(utf8::next(at, end)));
            } else if (command == "peek") {
                std::printf(" U+%04X", unsigned(utf8::peek_next(at, end)));
            } else if (command == "prior") {
                std::printf(" U+%04X", unsigned(utf8::prior(at, begin)));
            } else if (command == "before") {
                std::printf(" %td", utf8::distance(begin, at));
            } else if (command == "after") {
                std::printf(" %td", utf8::distance(at, end));
            } else if (command[0] == '@') {
                at = begin + std::atoi(argv[i] + 1);
            } else {
                const int steps = std::atoi(argv[i]);
                utf8::advance(at, steps, steps < 0 ? begin : end);
            }
        } catch (const utf8::exception &error) {
            std::printf(" error (%s)", error.what());
        }
        std::printf(" at %td\n", at - begin);
    }
}
