#include "tests/import/other_formats.hpp"

#include <fmt/format.h>

#include "tests/import/gltf_builder.hpp"

namespace shamble::test {

std::string small_md2(const std::vector<std::string>& frame_names, const std::string& skin) {
    const auto padded = [](std::string text, std::size_t size) {
        return text.append(size - text.size(), '\0');
    };
    const std::string skins = skin.empty() ? "" : padded(skin, 64);
    const std::string uvs = bytes_of<std::int16_t>({0, 0, 8, 0, 0, 4});
    const std::string triangles =
        bytes_of<std::uint16_t>({0, 1, 2, 0, 1, 2, 0, 3, 1, 0, 1, 2, 0, 2, 3, 0, 1, 2, 1, 3, 2, 0, 1, 2});
    std::string frames;
    float shift = 0.0F;
    for (const std::string& name : frame_names) {
        frames += bytes_of<float>({0.5F, 0.5F, 0.5F, shift++, 0.0F, 0.0F}) + padded(name, 16) +
                  bytes_of<std::uint8_t>({0, 0, 0, 0, 112, 0, 0, 0, 0, 112, 0, 0, 0, 0, 112, 0});
    }
    const auto size = [](const auto& bytes) { return static_cast<std::int32_t>(bytes.size()); };
    const int uvs_at = 68 + size(skins);
    const int frames_at = uvs_at + size(uvs) + size(triangles);
    const int end = frames_at + size(frames);
    return "IDP2" +
           bytes_of<std::int32_t>({8, 8, 8, 56, size(skins) / 64, 4, 3, 4, 0, size(frame_names), 68, uvs_at,
                                   uvs_at + size(uvs), frames_at, end, end}) +
           skins + uvs + triangles + frames;
}

std::string small_fbx(const Image& texture) {
    return R"(; FBX 7.4.0 project file
FBXHeaderExtension: {
    FBXVersion: 7400
}
GlobalSettings: {
    Properties70: {
        P: "UpAxis", "int", "Integer", "", 2
        P: "FrontAxis", "int", "Integer", "", 1
        P: "FrontAxisSign", "int", "Integer", "", -1
        P: "UnitScaleFactor", "double", "Number", "", 1
    }
}
Objects: {
    Geometry: 1, "Geometry::Sail", "Mesh" {
        Vertices: *9 { a: -50,0,0, 50,0,0, 0,0,150 }
        PolygonVertexIndex: *3 { a: 0,1,-3 }
        LayerElementUV: 0 {
            MappingInformationType: "ByPolygonVertex"
            ReferenceInformationType: "Direct"
            UV: *6 { a: 0,0, 1,0, 0.5,1 }
        }
        LayerElementMaterial: 0 {
            MappingInformationType: "AllSame"
            ReferenceInformationType: "IndexToDirect"
            Materials: *1 { a: 0 }
        }
        Layer: 0 {
            LayerElement: {
                Type: "LayerElementUV"
                TypedIndex: 0
            }
            LayerElement: {
                Type: "LayerElementMaterial"
                TypedIndex: 0
            }
        }
    }
    Model: 2, "Model::Sail", "Mesh" {
        Version: 232
    }
    Material: 3, "Material::Cloth", "" {
        ShadingModel: "lambert"
    }
    Texture: 4, "Texture::Cloth", "" {
        RelativeFilename: "C:\elsewhere\cloth.png"
    }
    Video: 5, "Video::Cloth", "Clip" {
        RelativeFilename: "C:\elsewhere\cloth.png"
        Content: , ")" +
           base64(encode_png(texture)) + R"("
    }
    AnimationStack: 6, "AnimStack::Walk", "" {
        Version: 100
    }
    AnimationLayer: 7, "AnimLayer::Base", "" {
        Version: 100
    }
    AnimationCurveNode: 8, "AnimCurveNode::T", "" {
        Version: 100
    }
    AnimationCurve: 9, "AnimCurve::", "" {
        KeyTime: *2 { a: 0,46186158000 }
        KeyValueFloat: *2 { a: 0,-120 }
    }
}
Connections: {
    C: "OO",2,0
    C: "OO",1,2
    C: "OO",3,2
    C: "OP",4,3,"DiffuseColor"
    C: "OO",5,4
    C: "OO",7,6
    C: "OO",8,7
    C: "OP",8,2,"Lcl Translation"
    C: "OP",9,8,"d|Y"
})";
}

std::string small_collada() {
    return R"(<?xml version="1.0" encoding="utf-8"?>
<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit meter="0.01"/><up_axis>Z_UP</up_axis></asset>
<library_effects><effect id="dye"><profile_COMMON><technique sid="common"><lambert>
  <diffuse><color>
    1 0 0 1
  </color></diffuse>
</lambert></technique></profile_COMMON></effect></library_effects>
<library_materials><material id="cloth"><instance_effect url="#dye"/></material></library_materials>
<library_geometries><geometry id="sail"><mesh>
  <source id="corners"><float_array id="xyz" count="9">-50 0 0 50 0 0 0 0 150</float_array>
    <technique_common><accessor source="#xyz" count="3" stride="3">
      <param name="X" type="float"/><param name="Y" type="float"/><param name="Z" type="float"/>
    </accessor></technique_common></source>
  <vertices id="vertices"><input semantic="POSITION" source="#corners"/></vertices>
  <triangles count="1" material="slot"><input semantic="VERTEX" source="#vertices" offset="0"/>
    <p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_animations><animation id="all">
  <source id="times"><float_array id="t" count="5">0 0.5 1 2 3</float_array>
    <technique_common><accessor source="#t" count="5"><param name="TIME" type="float"/></accessor>
    </technique_common></source>
  <source id="heights"><float_array id="z" count="5">0 10 0 50 0</float_array>
    <technique_common><accessor source="#z" count="5"><param name="Z" type="float"/></accessor>
    </technique_common></source>
  <sampler id="keys"><input semantic="INPUT" source="#times"/><input semantic="OUTPUT" source="#heights"/>
  </sampler>
  <channel source="#keys" target="Sail/place.Z"/>
</animation></library_animations>
<library_animation_clips>
  <animation_clip name="Idle" start="0" end="1"><instance_animation url="#all"/></animation_clip>
  <!-- <animation_clip name="Old" start="0" end="3"/> -->
  <animation_clip
    id = "a>b" name='&#65;ttack' start = "1" end="3"><instance_animation url="#all"/></animation_clip>
</library_animation_clips>
<library_visual_scenes><visual_scene id="scene"><node id="Sail" name="Sail">
  <translate sid="place">0 0 0</translate>
  <instance_geometry url="#sail"><bind_material><technique_common>
    <instance_material symbol="slot" target="#cloth"/>
  </technique_common></bind_material></instance_geometry>
</node></visual_scene></library_visual_scenes>
<scene><instance_visual_scene url="#scene"/></scene>
</COLLADA>)";
}

}  // namespace shamble::test
