// Calls the pack's `background`.

@fragment
fn karakuri_fragment(in: KarakuriScreen) -> @location(0) vec4f {
    return vec4f(background(in.uv * frame.size).rgb, 1.0);
}
