cmake_minimum_required(VERSION 3.25)
project(TerminalGame LANGUAGES CXX)

find_package(Emberforge 0.1 REQUIRED)
add_executable(terminal-game terminal_game.cpp)
target_link_libraries(terminal-game PRIVATE Emberforge::core)
