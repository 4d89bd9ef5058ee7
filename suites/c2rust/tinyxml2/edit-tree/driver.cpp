#include <tinyxml2.h>

#include <iostream>
#include <sstream>
#include <string>
#include <vector>

using namespace tinyxml2;

static std::string print(const XMLNode *node) {
    XMLPrinter printer(nullptr, true);
    node->Accept(&printer);
    return printer.CStr();
}

int main() {
    XMLDocument document;
    std::vector<XMLNode *> nodes{document.InsertEndChild(document.NewElement("root"))};
    for (std::string line; std::getline(std::cin, line);) {
        std::istringstream words(line);
        auto word = [&] { std::string w; words >> w; return w; };
        auto node = [&] { return nodes.at(std::stoul(word())); };
        const std::string op = word();
        if (op == "element") nodes.push_back(document.NewElement(word().c_str()));
        else if (op == "text") nodes.push_back(document.NewText(word().c_str()));
        else if (op == "comment") nodes.push_back(document.NewComment(word().c_str()));
        else if (op == "clone") nodes.push_back(node()->DeepClone(&document));
        else {
            XMLNode *target = node();
            XMLElement *element = target->ToElement();
            if (op == "append") target->InsertEndChild(node());
            else if (op == "prepend") target->InsertFirstChild(node());
            else if (op == "after") {
                XMLNode *sibling = node();
                if (!target->InsertAfterChild(sibling, node())) std::cout << "error: not a child\n";
            } else if (op == "delete") document.DeleteNode(target);
            else if (op == "clear") target->DeleteChildren();
            else if (op == "rename") target->SetValue(word().c_str());
            else if (op == "set") {
                const std::string name = word();
                element->SetAttribute(name.c_str(), word().c_str());
            } else if (op == "unset") element->DeleteAttribute(word().c_str());
            else if (op == "settext") element->SetText(word().c_str());
            else if (op == "gettext") std::cout << (element->GetText() ? element->GetText() : "(none)") << '\n';
            else if (op == "count")
                std::cout << target->ChildElementCount(word().c_str()) << " of " << target->ChildElementCount() << '\n';
            else if (op == "same") std::cout << (target->ShallowEqual(node()) ? "same" : "different") << '\n';
            else if (op == "print") std::cout << print(target) << '\n';
        }
    }
    std::cout << print(&document) << '\n';
}
