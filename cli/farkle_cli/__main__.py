from farkle_cli.main import main

main()
