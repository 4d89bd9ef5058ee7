#include <fmt/args.h>
#include <fmt/format.h>

#include <string>

// Arguments: a template, then values: "NAME=TEXT" is a named string, "#123" an int, anything else a string.
int main(int argc, char **argv) {
    if (argc < 2) return 0;
    fmt::dynamic_format_arg_store<fmt::format_context> values;
    for (int i = 2; i < argc; i++) {
        const std::string word = argv[i];
        const size_t equals = word.find('=');
        if (equals != std::string::npos)
            values.push_back(fmt::arg(word.substr(0, equals).c_str(), word.substr(equals + 1)));
        else if (word[0] == '#')
            values.push_back(std::stoi(word.substr(1)));
        else
            values.push_back(word);
    }
    try {
        fmt::print("{}\n", fmt::vformat(argv[1], values));
    } catch (const fmt::format_error &error) {
        fmt::print("error: {}\n", error.what());
    }
}
