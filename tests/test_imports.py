from graphlib import TopologicalSorter

import grimp


def test_no_files_import_each_other_in_a_ring():
    """Not even inside a function, or only for a type."""
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
