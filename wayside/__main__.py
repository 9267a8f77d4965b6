from wayside.launcher.cli import main

main()
