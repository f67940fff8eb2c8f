// What the probes in a C++ listing call. Each step is one line, as event_test.go describes it.
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace probe {

std::ostringstream output;
std::string line, unfinished, last_board, last_marks;
int depth = 1;
bool held;
const int no_marks[1][1] = {};

void var(const char* name, const std::string& value) {
    line.append(" ").append(name).append("=").append(value);
}

void var(const char* name, int value) { var(name, std::to_string(value)); }

void var(const char* name, char value) { var(name, std::string{'\'', value, '\''}); }

void var(const char* name, const std::vector<int>& items) {
    std::string text;
    for (int item : items) {
        text += (text.empty() ? "" : ", ") + std::to_string(item);
    }
    var(name, "[" + text + "]");
}

void at(const char* anchor, const char* function) {
    line = std::string(anchor) + " in " + function;
    var("#depth", depth);
    var("#printed", (int)output.tellp());
}

void add(std::string& text, int tile) { text.append(std::to_string(tile)).push_back(' '); }

void add(std::string& text, char stone) { text.push_back(stone); }

// Writes a field only if it differs from that of the step before.
void field(const std::string& text, std::string& last) {
    line += '\t';
    if (text != last) {
        line += last = text;
    }
}

template <class Board, class Marks>
void state(const Board& board, const Marks& marks) {
    std::string cells, marked = ":";
    for (const auto& row : board) {
        for (auto cell : row) {
            add(cells, cell);
        }
        cells += '/';
    }
    int index = 0;
    for (const auto& row : marks) {
        for (bool mark : row) {
            if (mark) {
                add(marked, index);
            }
            index++;
        }
    }
    field(cells, last_board);
    field(marked, last_marks);
}

template <class Board, class Marks>
void finished(const Board& board, const Marks& marks) {
    state(board, marks);
    std::puts(line.c_str());
    unfinished.clear();
}

// Keeps the state from before a line, in case the line dies.
template <class Board, class Marks>
void begun(const Board& board, const Marks& marks) {
    std::string shown_board = last_board, shown_marks = last_marks;
    state(board, marks);
    unfinished = line;
    last_board = shown_board;
    last_marks = shown_marks;
}

[[noreturn]] void crash(const char* cause) {
    std::printf("%s at %s\n", cause, unfinished.c_str());
    std::exit(0);
}

struct Call {
    Call() {
        if (++depth > MAX_DEPTH) {
            crash("stack-overflow");
        }
    }
    ~Call() { depth--; }
};

int run(int (*listing)()) {
    std::streambuf* screen = std::cout.rdbuf(output.rdbuf());
    try {
        listing();
    } catch (const std::out_of_range&) {
        crash("out-of-range");
    }
    std::cout.rdbuf(screen);
    return 0;
}

}  // namespace probe
