// Calls the pack's `background`.

@fragment
fn karakuri_fragment(in: KarakuriScreen) -> @location(0) vec4f {
    return vec4f(clamp(karakuri_pack_background(in.uv * frame.size).rgb, vec3f(0.0), vec3f(KARAKURI_BRIGHTEST)) * KARAKURI_BRIGHTNESS, 1.0);
}
