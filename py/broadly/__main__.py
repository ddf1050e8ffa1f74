from broadly.cli.main import main

raise SystemExit(main())
