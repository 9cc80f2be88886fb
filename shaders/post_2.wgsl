// What version 2 adds for `post`.

fn previous(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_input_2, karakuri_linear, pixel / frame.size, 0.0).rgb;
}

fn blurred_excess(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_input_3, karakuri_linear, pixel / frame.size, 0.0).rgb;
}
