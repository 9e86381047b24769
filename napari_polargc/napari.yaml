name: napari-polargc
display_name: PolarGC
contributions:
  commands:
    - {id: napari-polargc.read, title: Open a slide, python_name: "napari_polargc.ui.reader:get_reader"}
    - {id: napari-polargc.dock, title: Screen and review, python_name: "napari_polargc.ui.dock:Dock"}
    - {id: napari-polargc.pap, title: Open the Pap sample, python_name: "napari_polargc.ui.reader:read_cervical_sample"}
    - {id: napari-polargc.lavage, title: Open the lavage sample, python_name: "napari_polargc.ui.reader:read_lavage_sample"}
    - {id: napari-polargc.write, title: Save verdicts or the report, python_name: "napari_polargc.ui.writer:write_layer"}
  readers:
    - command: napari-polargc.read
      accepts_directories: true
      filename_patterns: ["*.bif", "*.bmp", "*.btf", "*.czi", "*.dcm", "*.i2syntax", "*.isyntax", "*.jpeg", "*.jpg",
                          "*.kfb", "*.mrxs", "*.ndpi", "*.png", "*.qptiff", "*.scn", "*.svs", "*.svslide", "*.tif",
                          "*.tiff", "*.vms", "*.vmu", "*.vsi", "*.zarr", "*DICOMDIR"]
  writers:
    - {command: napari-polargc.write, layer_types: [shapes], filename_extensions: [.csv], display_name: Verdicts as CSV}
    - {command: napari-polargc.write, layer_types: [shapes], filename_extensions: [.geojson], display_name: Verdicts for QuPath}
    - {command: napari-polargc.write, layer_types: [shapes], filename_extensions: [.coco], display_name: COCO folder}
    - {command: napari-polargc.write, layer_types: [shapes], filename_extensions: [.yolo], display_name: YOLO folder}
    - {command: napari-polargc.write, layer_types: [shapes], filename_extensions: [.html], display_name: Report as HTML}
    - {command: napari-polargc.write, layer_types: [shapes], filename_extensions: [.pdf], display_name: Report as PDF}
  widgets:
    - {command: napari-polargc.dock, display_name: Screen and review}
  sample_data:
    - {command: napari-polargc.pap, key: pap, display_name: Synthetic Pap slide}
    - {command: napari-polargc.lavage, key: lavage, display_name: Synthetic lavage slide}
