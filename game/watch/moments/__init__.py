"""Big moments. One is drawn from a plain description, so it can be shown live, later, or with no window.

    moment = BigMoment(actors, [Shot(text, speaker, faces, staging), ...], minute)
    playback, theatre = Playback(moment), Theatre(Stage(scenery), layout)
    while not playback.over:
        sound = playback.advance(dt)
        theatre.draw(ui, view, playback)

Only `director` and `spotting` read the world: they describe a scene to the theatre as it is played.
"""
