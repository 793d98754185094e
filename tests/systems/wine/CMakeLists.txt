# The stand-ins for what Wine lacks. .ci/windows builds them.
cmake_minimum_required(VERSION 3.25)
project(stand_ins LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
add_compile_options(-Wall -Wextra -Werror)
add_link_options(-static)
add_library(uiautomationcore SHARED uiautomationcore.cpp)
# Windows loads this one as the game starts, and the game never calls it.
add_library(d3d12 SHARED high_contrast.cpp)
set_target_properties(uiautomationcore d3d12 PROPERTIES PREFIX "")
add_executable(bystander bystander.cpp)
target_link_options(bystander PRIVATE -municode)
