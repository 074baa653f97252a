"""Load an entry script, with every module that it always imports."""

from functools import partial

from onesrc.bundle.base.disk import Disk
from onesrc.bundle.base.options import Options
from onesrc.bundle.load.annotations import KeptAnnotations
from onesrc.bundle.load.finder import Finder
from onesrc.bundle.load.loader import Loader
from onesrc.bundle.load.prepare import prepare
from onesrc.bundle.load.program import AttributeStores, Program


def load(options: Options, disk: Disk, annotations: KeptAnnotations) -> Program:
    loader = Loader(Finder(options, disk), disk)
    no_stores = AttributeStores(set(), set())
    program = Program(options, loader, partial(prepare, annotations=annotations), no_stores)
    loader.load_entry(options.entry, program.prepare)
    return program
