from ohhell_site.cli import main

main()
