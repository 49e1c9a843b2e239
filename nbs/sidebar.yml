# Reading order. Within a folder, the numbers in the file names decide.
website:
  sidebar:
    contents:
      - text: Start here
        href: index.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: The mathematics
        contents: stats/*.ipynb
      - section: Files
        contents: files/*.ipynb
      - section: Tables
        contents: table/*.ipynb
      - section: Advice
        contents: advice/*.ipynb
      - section: The networks
        contents: gan/*.ipynb
      - section: HAGAN's generator
        contents: generator/*.ipynb
      - section: Models
        contents: models/*.ipynb
      - section: Judging synthetic data
        contents: evaluation/*.ipynb
      - section: Studio and command line
        contents: app/*.ipynb
      - section: Results
        contents: results/*.ipynb
      - section: Course
        contents: course/*.ipynb
      - api.ipynb
      - contributing.ipynb
