from tripleword.cli import main

main(prog_name="tripleword")
