"""Builds a Meteor Garden terrain as a new Blender scene, from the files beside this one.

Open it in the Text Editor and choose Run Script, or run: blender --python build_scene.py
"""
import csv
import json
import math
from pathlib import Path

import bpy
import numpy as np
from mathutils import Vector

# The most vertices along a side of the ground. Raise it for a vertex at every sample of a larger heightmap.
MAX_SIDE = 2049


def own_folder():
    # In the Text Editor, __file__ ends in the text's name and is no real path.
    text = None if Path(__file__).is_file() else bpy.data.texts[Path(__file__).name]
    return Path(bpy.path.abspath(text.filepath) if text else __file__).resolve().parent


FOLDER = own_folder()
PLAN = json.loads((FOLDER / "scene.json").read_text(encoding="utf-8"))
SCENE = bpy.data.scenes.new("Meteor Garden")


def add(name, data, parent=None):
    thing = bpy.data.objects.new(name, data)
    thing.parent = parent
    SCENE.collection.objects.link(thing)
    return thing


def mesh_of(name, points, faces):
    """`faces` has a row of vertex numbers for each face."""
    mesh = bpy.data.meshes.new(name)
    count, corners = faces.shape
    mesh.vertices.add(len(points))
    mesh.vertices.foreach_set("co", points.astype(np.float32).ravel())
    mesh.loops.add(faces.size)
    mesh.loops.foreach_set("vertex_index", faces.astype(np.int32).ravel())
    mesh.polygons.add(count)
    mesh.polygons.foreach_set("loop_start", np.arange(count, dtype=np.int32) * corners)
    if bpy.app.version < (3, 6):
        mesh.polygons.foreach_set("loop_total", np.full(count, corners, np.int32))
    mesh.polygons.foreach_set("use_smooth", np.zeros(count, bool))
    mesh.update(calc_edges=True)
    return mesh


def material_of(name, colour=(1, 1, 1), roughness=1):
    material = bpy.data.materials.new(name)
    material.diffuse_color = (*colour, 1)
    material.use_nodes = True
    shader = next(node for node in material.node_tree.nodes if node.type == "BSDF_PRINCIPLED")
    shader.inputs["Base Color"].default_value = (*colour, 1)
    shader.inputs["Roughness"].default_value = roughness
    return material, shader


def image_of(file, is_data):
    image = bpy.data.images.load(str(FOLDER / file))
    image.colorspace_settings.is_data = is_data
    return image


def texture_of(tree, file, is_data, location):
    node = tree.nodes.new("ShaderNodeTexImage")
    node.image, node.extension, node.location = image_of(file, is_data), "EXTEND", location
    return node.outputs["Color"]


def ground_materials():
    painted, shader = material_of("Ground")
    colours = texture_of(painted.node_tree, "colour.png", False, (-400, 300))
    painted.node_tree.links.new(colours, shader.inputs["Base Color"])

    weighted, shader = material_of("Ground by weights")
    tree, total = weighted.node_tree, None
    for row, material in enumerate(PLAN["materials"]):
        y = 300 * (len(PLAN["materials"]) - row)
        colour = tree.nodes.new("ShaderNodeRGB")
        colour.label, colour.location = material["name"], (-1000, y)
        colour.outputs[0].default_value = (*material["colour"], 1)
        step = tree.nodes.new("ShaderNodeVectorMath")
        step.operation, step.location = "MULTIPLY_ADD", (-400, y)
        tree.links.new(colour.outputs[0], step.inputs[0])
        tree.links.new(texture_of(tree, material["weights"], True, (-780, y)), step.inputs[1])
        if total:
            tree.links.new(total, step.inputs[2])
        total = step.outputs[0]
    tree.links.new(total, shader.inputs["Base Color"])
    weighted.use_fake_user = True
    return painted


def build_ground():
    image = image_of("heightmap.png", True)
    width, height = image.size
    pixels = np.empty(len(image.pixels), np.float32)
    image.pixels.foreach_get(pixels)
    bpy.data.images.remove(image)

    # Blender holds an image from its bottom row, which is the south.
    step = math.ceil((max(width, height) - 1) / (MAX_SIDE - 1))
    columns, rows = np.meshgrid(*(np.append(np.arange(0, side - 1, step), side - 1) for side in (width, height)))
    levels = pixels.reshape(height, width, -1)[rows, columns, 0].astype(float)
    low, high = PLAN["range"]
    east, north = (columns - (width - 1) / 2) * PLAN["spacing"], (rows - (height - 1) / 2) * PLAN["spacing"]
    points = np.stack([east, north, low + levels * (high - low)], -1).reshape(-1, 3)
    at = np.arange(len(points)).reshape(rows.shape)
    faces = np.stack([at[:-1, :-1], at[:-1, 1:], at[1:, 1:], at[1:, :-1]], -1).reshape(-1, 4)

    mesh = mesh_of("Ground", points, faces)
    mesh.polygons.foreach_set("use_smooth", np.ones(len(faces), bool))
    uvs = np.stack([(columns + 0.5) / width, (rows + 0.5) / height], -1).reshape(-1, 2).astype(np.float32)
    mesh.uv_layers.new().data.foreach_set("uv", uvs[faces].ravel())
    mesh.materials.append(ground_materials())
    return add("Ground", mesh)


def build_water(ground):
    finish = PLAN["water"]
    material, shader = material_of("Water", finish["colour"], finish["roughness"])
    shader.inputs["Alpha"].default_value = finish["opacity"]
    material.blend_method = "BLEND"
    before = set(bpy.data.objects)
    bpy.ops.wm.obj_import(filepath=str(FOLDER / "water.obj"))
    for surface in set(bpy.data.objects) - before:
        surface.parent = ground
        surface.data.materials.clear()
        surface.data.materials.append(material)


def model_of(kind):
    parts = kind["parts"]
    starts = np.cumsum([0] + [len(part["positions"]) // 3 for part in parts])
    east, up, south = np.concatenate([part["positions"] for part in parts]).reshape(-1, 3).T * kind["height"]
    faces = [np.reshape(part["triangles"], (-1, 3)) + start for part, start in zip(parts, starts)]
    mesh = mesh_of(kind["name"], np.stack([east, -south, up], -1), np.concatenate(faces))
    for part in parts:
        mesh.materials.append(material_of(part["name"], part["colour"])[0])
    mesh.polygons.foreach_set("material_index", [slot for slot, own in enumerate(faces) for _ in own])
    return mesh


def build_scatter(ground):
    """Each site is a hidden square, on which Blender instances its object's children, turned and scaled with it."""
    with open(FOLDER / "scatter.csv", encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file)
        sites = np.array([[float(row[key]) for key in ("x", "y", "z", "scale", "turn")] for row in rows])
    ends = np.cumsum([kind["count"] for kind in PLAN["scatter"]])
    for kind, own in zip(PLAN["scatter"], np.split(sites, ends)):
        if len(own) == 0:
            continue
        x, y, z, scale, turn = own.T[:, :, None]
        # A square as wide as its model is tall keeps its angle in single precision, far from the origin.
        side = kind["height"]
        angles, reach = np.radians(turn + [225, 315, 45, 135]), side * scale * math.sqrt(0.5)
        corners = np.stack([x + reach * np.cos(angles), y + reach * np.sin(angles), z.repeat(4, 1)], -1)
        squares = mesh_of(f"{kind['name']} sites", corners.reshape(-1, 3), np.arange(4 * len(own)).reshape(-1, 4))
        holder = add(squares.name, squares, ground)
        holder.instance_type, holder.use_instance_faces_scale, holder.instance_faces_scale = "FACES", True, 1 / side
        holder.show_instancer_for_render = holder.show_instancer_for_viewport = False
        add(kind["name"], model_of(kind), holder)


def build_paths(ground):
    group = add("Paths", None, ground)
    for feature in json.loads((FOLDER / "paths.geojson").read_text(encoding="utf-8"))["features"]:
        about, places = feature["properties"], feature["geometry"]["coordinates"]
        curve = bpy.data.curves.new(about["name"], "CURVE")
        curve.dimensions, curve.twist_mode = "3D", "Z_UP"
        points = curve.splines.new("POLY").points
        points.add(len(places) - 1)
        for point, place, width in zip(points, places, about["widths"]):
            point.co, point.radius = (*place, 1), width / 2
        add(about["name"], curve, group)["type"] = about["type"]


def build_view(ground):
    sun = add("Sun", bpy.data.lights.new("Sun", "SUN"))
    sun.data.energy, sun.data.color = 4, PLAN["sun"]["colour"]
    sun.rotation_euler = (math.radians(90 - PLAN["sun"]["elevation"]), 0, math.radians(180 - PLAN["sun"]["azimuth"]))

    SCENE.world = bpy.data.worlds.new("Sky")
    SCENE.world.use_nodes = True
    sky = next(node for node in SCENE.world.node_tree.nodes if node.type == "BACKGROUND")
    sky.inputs["Color"].default_value, sky.inputs["Strength"].default_value = (*PLAN["sky"], 1), 0.6
    SCENE.view_settings.view_transform = "Standard"

    bpy.context.view_layer.update()
    size, middle = ground.dimensions.length, Vector((0, 0, sum(PLAN["range"]) / 2))
    SCENE.camera = camera = add("Camera", bpy.data.cameras.new("Camera"))
    back = Vector((0, -1.25, 0.85))
    camera.location, camera.rotation_euler = middle + size * back, back.to_track_quat("Z", "Y").to_euler()
    viewports = [area.spaces[0] for screen in bpy.data.screens for area in screen.areas if area.type == "VIEW_3D"]
    for view in [camera.data, *viewports]:
        view.clip_start, view.clip_end = size / 2000, max(view.clip_end, 10 * size)
    for view in viewports:
        view.region_3d.view_location, view.region_3d.view_distance = middle, size


def build():
    bpy.context.window.scene = SCENE
    ground = build_ground()
    for file, build_part in (("water.obj", build_water), ("scatter.csv", build_scatter), ("paths.geojson", build_paths)):
        if file in PLAN["files"]:
            build_part(ground)
    build_view(ground)


build()
