// Calls the pack's `post`, which can read the finished picture, blurred copies of it, and its own last
// result.

fn picture(pixel: vec2f) -> vec3f {
    return textureLoad(karakuri_input_0, vec2i(clamp(pixel, vec2f(0.0), frame.size - 1.0)), 0).rgb;
}

fn blurred(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_input_1, karakuri_linear, pixel / frame.size, 0.0).rgb;
}

fn previous(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_input_2, karakuri_linear, pixel / frame.size, 0.0).rgb;
}

fn blurred_excess(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_input_3, karakuri_linear, pixel / frame.size, 0.0).rgb;
}

@fragment
fn karakuri_fragment(in: KarakuriScreen) -> @location(0) vec4f {
    return vec4f(karakuri_pack_post(in.clip.xy).rgb, 1.0);
}
