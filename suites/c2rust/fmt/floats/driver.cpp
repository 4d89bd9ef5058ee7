#include <fmt/format.h>

#include <cstdlib>
#include <string>

// Arguments: triples of "float" or "double", SPEC and a number.
int main(int argc, char **argv) {
    for (int i = 1; i + 2 < argc; i += 3) {
        try {
            const std::string pattern = std::string("[{:") + argv[i + 1] + "}]\n";
            if (std::string(argv[i]) == "float")
                fmt::print("{}", fmt::format(fmt::runtime(pattern), std::strtof(argv[i + 2], nullptr)));
            else
                fmt::print("{}", fmt::format(fmt::runtime(pattern), std::strtod(argv[i + 2], nullptr)));
        } catch (const fmt::format_error &) {
            fmt::print("error: bad spec {}\n", argv[i + 1]);
        }
    }
}
