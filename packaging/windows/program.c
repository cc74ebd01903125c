// Linked into every program for Windows.

// A laptop's driver looks for these, and gives its fast GPU to a program that has them.
__declspec(dllexport) unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) int AmdPowerXpressRequestHighPerformance = 1;

// MinGW's start-up code is to leave `*` in an argument alone: `--hide hair*` names meshes, not files.
int _dowildcard = 0;
