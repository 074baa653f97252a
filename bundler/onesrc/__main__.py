from onesrc.cli import main

main(prog_name="onesrc")
