// Calls the pack's `mainImage`. Its macros are in force here, so every name is prefixed.

void main() {
    iChannelResolution[0] = karakuri_resolution(iChannel0);
    iChannelResolution[1] = karakuri_resolution(iChannel1);
    iChannelResolution[2] = karakuri_resolution(iChannel2);
    iChannelResolution[3] = karakuri_resolution(iChannel3);
    vec4 karakuri_result = vec4(0.0);
#if KARAKURI_IS_BUFFER
    mainImage(karakuri_result, vec2(gl_FragCoord[0], karakuri_size[1] - gl_FragCoord[1]));
    karakuri_color = karakuri_result;
#else
    mainImage(karakuri_result, vec2(karakuri_uv[0], 1.0 - karakuri_uv[1]) * karakuri_size);
    karakuri_color = vec4(clamp(vec3(karakuri_result), 0.0, 1.0) * KARAKURI_BRIGHTNESS, 1.0);
#endif
}
