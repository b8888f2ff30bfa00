printf '#!/bin/bash\necho Hello\n' > greet
