from foregone.cli.main import main

main()
