// Calls the `material` of a version-1 pack.

fn karakuri_material(in: KarakuriFragment, s: Surface, normal: vec3f) -> KarakuriShaded {
    return KarakuriShaded(material(s), normal, vec4f(0.0));
}
