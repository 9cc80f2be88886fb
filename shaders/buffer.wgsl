// Calls the pack's `buffer`, and stores all four numbers as they are.

@fragment
fn karakuri_fragment(in: KarakuriScreen) -> @location(0) vec4f {
    return karakuri_pack_buffer(in.clip.xy);
}
