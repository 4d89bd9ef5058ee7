#include <tinyxml2.h>

#include <cstdio>
#include <cstring>

int main(int argc, char **argv) {
    if (argc < 2) return 0;
    const bool compact = !std::strcmp(argv[1], "compact");
    tinyxml2::XMLPrinter printer(nullptr, compact);
    for (int i = 2; i < argc; i++) {
        char *rest = argv[i] + 1;
        switch (argv[i][0]) {
        case '<': printer.OpenElement(rest, compact); break;
        case '>': printer.CloseElement(compact); break;
        case '@': {
            char *value = std::strchr(rest, '=');
            *value++ = '\0';
            printer.PushAttribute(rest, value);
            break;
        }
        case 't': printer.PushText(rest); break;
        case 'c': printer.PushText(rest, true); break;
        case '#': printer.PushComment(rest); break;
        case '?': printer.PushDeclaration(rest); break;
        case '!': printer.PushUnknown(rest); break;
        case 'h': printer.PushHeader(false, true); break;
        }
    }
    std::printf("%s|%d\n", printer.CStr(), static_cast<int>(printer.CStrSize()));
}
