// Calls the pack's `mainImage`. The pack's macros are in force here, so every name is prefixed.

#ifndef KARAKURI_MACRO_AS_MAIN
#undef mainImage
#endif
void karakuri_call() { mainImage(karakuri_result, karakuri_pixel); }
