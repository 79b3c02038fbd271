from foregone.cli import main

main()
